<#-- A report or a part of one, for an iframe. The whole report brings its own title. -->
<#import "/embed/layout.ftlh" as layout>
<@layout.frame>
<#if !whole><h1>${page.title}</h1></#if>
${fragment}</@layout.frame>
