<#import "/layout.ftlh" as layout>
<#import "/parts/pages.ftlh" as pageList>
<#import "/parts/exhibit.ftlh" as exhibit>
<@layout.frame>
<article>
<header class="lead">
<h1>${page.title}</h1>
<#if summary?has_content><p>${summary}</p></#if>
</header>
<div class="prose">
<#if ties?? && site.disclosure?has_content><p class="statement">${site.disclosure}</p></#if>
${body}
</div>
<#if ties??><@exhibit.section ties/></#if>
<#if pages?has_content>
<section>
<#if !page.path?ends_with("index.html")><h2>Read next</h2></#if>
<@pageList.tiles pages/>
</section>
</#if>
</article>
</@layout.frame>
