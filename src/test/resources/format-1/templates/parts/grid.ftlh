<#import "/parts/scenarios.ftlh" as scenarios>
<#-- The answers of a matrix, for two of its keys. A brief one has only the figures. -->
<#macro table grid brief=false>
<div class="scroll" role="group" aria-label="${grid.title}" tabindex="0">
<table class="grid">
<thead><tr><th scope="col">${grid.rowKey}<#list grid.columns as column><th scope="col">${column}</#list></thead>
<tbody>
<#list grid.rows as row>
<tr><th scope="row">${row.title}<#list row.cells as cell><td><#if cell?has_content><a href="${cell.href}">${cell.figure}</a><@scenarios.flag cell/><#if !brief> <small>${cell.where}</small></#if></#if></#list>
</#list>
</tbody>
</table>
</div>
</#macro>
